import re

from django.contrib.staticfiles.storage import staticfiles_storage
from django.core.management import call_command


def test_the_consoles_modules_import_each_other_by_their_hashed_names(settings, tmp_path):
    settings.STATIC_ROOT = tmp_path
    settings.STATICFILES_FINDERS = ["django.contrib.staticfiles.finders.FileSystemFinder"]
    settings.STORAGES = {"staticfiles": {"BACKEND": "cpc.web.static_files.Storage"}}
    call_command("collectstatic", interactive=False, verbosity=0)
    names = staticfiles_storage.hashed_files
    modules = {hashed for name, hashed in names.items() if name.startswith("console/")}
    imports = [re.findall(r'from "\./(.+)";', (tmp_path / module).read_text()) for module in modules]
    imported = {f"console/{name}" for found in imports for name in found}
    assert names["console/store.js"] in imported
    assert imported <= modules
