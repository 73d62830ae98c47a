"""One message a day to a league's Slack or Discord channel."""
