#!/usr/bin/env python
from rqsm_site.cli import main

if __name__ == "__main__":
    main()
