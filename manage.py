#!/usr/bin/env python
from wordlesite.cli import main

if __name__ == "__main__":
    main()
