"""The site: settings, URLs, the `cpc` command and the live front layer."""
