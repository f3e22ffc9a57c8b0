import base64
from functools import partial
from typing import Any

from django import forms
from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_safe

from games.rules.core.errors import Malformed
from games.rules.log import BadEvent
from games.selectors import exports, game_log
from games.services.imports import doubts, import_game
from tournaments import changes
from tournaments.actor import Actor
from tournaments.errors import Problem
from tournaments.forms.fields import problems_on
from tournaments.models import Role, Team, Tournament
from tournaments.services import imports, result_imports
from tournaments.sheets.exports import roster_sheet
from tournaments.sheets.reading import MOST_BYTES
from tournaments.sheets.writing import FORMATS
from tournaments.web.access import SignedIn, find_tournament
from tournaments.web.confirming import confirm
from tournaments.web.pages import as_id, following, page


@require_safe
def download(request: HttpRequest, slug: str, what: str, format: str) -> HttpResponse:
    from_logs = what in ("plays", "stats", "players")  # too much work to do for any passer-by
    tournament, _ = find_tournament(request.user, slug, Role.OFFICIAL if from_logs else Role.SPECTATOR)
    if what not in exports.SHEETS or format not in FORMATS:
        raise Http404
    if what == "roster" and "team" in request.GET:
        sheet = roster_sheet(tournament, get_object_or_404(tournament.teams, pk=as_id(request.GET["team"])))
    else:
        sheet = exports.SHEETS[what](tournament)
    response = HttpResponse(FORMATS[format].write(sheet), content_type=FORMATS[format].content_type)
    response["Content-Disposition"] = content_disposition_header(True, f"{slug}-{what}.{format}") or ""
    topic = changes.scores if from_logs else changes.results
    return following(request, response, changes.whole(tournament.pk), topic(tournament.pk))


class ImportForm(forms.Form):
    what = forms.ChoiceField(
        label="It holds",
        choices={"teams": "Teams", "roster": "A roster", "results": "Results", "game": "A game log"},
    )
    team = forms.ModelChoiceField(
        Team.objects.none(), label="Whose roster", required=False, empty_label="Choose a team"
    )
    create = forms.BooleanField(label="Enter any team that is missing", required=False)
    file = forms.FileField(required=False, help_text="CSV, TSV or xlsx; JSON for a game log.")
    cells = forms.CharField(
        label="Or paste the cells", required=False, strip=False, widget=forms.Textarea({"rows": 5})
    )
    # The file, between preview and confirmation.
    kept = forms.CharField(required=False, widget=forms.HiddenInput)

    def __init__(self, request: HttpRequest, tournament: Tournament) -> None:
        super().__init__(request.POST or None, request.FILES or None, initial=request.GET.dict())
        self.fields["team"].queryset = tournament.teams.order_by("key")  # type: ignore[attr-defined]

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        if data.get("what") == "roster" and not data.get("team"):
            self.add_error("team", "Say whose roster it is.")
        uploaded = self._uploaded()
        if len(uploaded) > MOST_BYTES:
            raise forms.ValidationError(f"A file may be at most {MOST_BYTES:,} bytes.")
        if not self.errors and bool(uploaded) == bool(data["cells"].strip()):
            raise forms.ValidationError("Either choose a file or paste its cells.")
        return data | {"uploaded": uploaded}

    def _uploaded(self) -> bytes:
        if file := self.cleaned_data.get("file"):
            return bytes(file.read(MOST_BYTES + 1))
        try:
            return base64.b64decode(self.cleaned_data.get("kept", ""))
        except ValueError as error:
            raise forms.ValidationError("Choose the file again.") from error

    def title(self) -> str:
        what = self.cleaned_data["what"]
        if what == "roster":
            return f"Import the roster of {self.cleaned_data['team']}"
        if what == "game":
            return "Import the game log"
        return f"Import the {what}"


@login_required
def files(request: SignedIn, slug: str) -> HttpResponse:
    tournament, actor = find_tournament(request.user, slug, Role.DIRECTOR)
    form = ImportForm(request, tournament)
    if form.is_valid():
        data = form.cleaned_data
        kept = {"kept": base64.b64encode(data["uploaded"]).decode()} if data["file"] else {}
        warnings: list[str] = []
        with problems_on(form):
            return confirm(
                request,
                tournament,
                actor,
                form.title(),
                partial(_import, actor, tournament, data, warnings),
                warnings=warnings,
                if_nothing="Everything in it is here already.",
                fields=kept,
            )
    return page(request, "desk/files.html", tournament, actor, form=form, formats=FORMATS)


def _import(actor: Actor, tournament: Tournament, data: dict[str, Any], warnings: list[str]) -> list[str]:
    """A log has no lines of its own, so what is doubtful about it is added to `warnings`."""
    given = {"file": data["uploaded"] or data["cells"].encode(), "actor": actor}
    pasted = not data["uploaded"]
    match data["what"]:
        case "teams":
            return imports.import_teams(tournament=tournament, pasted=pasted, **given)
        case "roster":
            return imports.import_roster(team=data["team"], pasted=pasted, **given)
        case "results":
            return result_imports.import_results(
                tournament=tournament, pasted=pasted, create=data["create"], **given
            )
    try:
        if data["create"]:
            warnings += doubts(tournament=tournament, **given)
        import_game(tournament=tournament, create=data["create"], **given)
    except (Malformed, BadEvent) as error:
        raise Problem(f"{error} Nothing was saved.") from error
    return []


@login_required
@require_safe
def score_sheet(request: SignedIn, slug: str) -> HttpResponse:
    tournament, actor = find_tournament(request.user, slug, Role.OFFICIAL)
    return page(
        request, "print/score_sheet.html", tournament, actor, rules=game_log.read_rules(tournament.rules)
    )
