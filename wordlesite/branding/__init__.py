"""The name that a company or a school puts on its site: logo, colour, notices."""
