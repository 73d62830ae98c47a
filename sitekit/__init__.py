"""What both apps need from the site: refusals, rate limits, CSV and page components."""
