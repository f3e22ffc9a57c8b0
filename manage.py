#!/usr/bin/env python
from cpc.cli import main

if __name__ == "__main__":
    main()
