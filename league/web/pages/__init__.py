"""What each kind of page shows. `league.web.sitemap` says where each one is."""
