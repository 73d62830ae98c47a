"""The editor and the API's upload. They offer every board and contest, so they stand above both."""
