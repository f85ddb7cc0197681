from typing import Any

from django.core.management.commands import runserver

from rqsm_site.serving import server


class Command(runserver.Command):
    help = "Serve the site with its sockets and embedded workers, reloading when the code changes."
    addr: str
    port: str

    def inner_run(self, *args: Any, **options: Any) -> None:
        self.check()
        server.migrate()
        listener = server.listen(self.addr, int(self.port))
        self.stdout.write(f"Serving on http://{self.addr}:{self.port}/")
        server.serve(listener)
