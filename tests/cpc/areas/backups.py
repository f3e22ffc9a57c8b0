OF_THE_SITE = {
    "backups": {"GET": "admin"},
    "download-new-backup": {"GET": "admin"},
    "download-backup": {"GET": "admin"},
}
