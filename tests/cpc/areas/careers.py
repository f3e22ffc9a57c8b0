OF_THE_SITE = {"coaches": {"GET": "anyone"}}
