"""The processes behind `serve`: a supervisor, and the web, worker and scheduler parts."""
