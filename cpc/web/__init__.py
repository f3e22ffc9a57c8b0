"""What every page of the site passes through: templates, errors, logs and receipts."""
