from rqsm_site.cli import main

main()
