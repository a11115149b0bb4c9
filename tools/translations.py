"""`make translations`: bring the shipped catalogues up to date with the source."""

from site_build.languages.catalogues import SHIPPED, catalogue_for
from site_build.languages.messages import kits_messages, kits_sources, refusals_in
from site_build.languages.writing import for_the_kit

CODES = ("de", "es", "fr")

if __name__ == "__main__":
    if refusals := list(refusals_in(kits_sources())):
        raise SystemExit("\n".join(refusals))
    for code in CODES:
        (SHIPPED / f"{code}.po").write_bytes(for_the_kit(code))
        missing = kits_messages().keys() - catalogue_for(code, SHIPPED).translated.keys()
        print(f"{code}.po: {len(missing)} of {len(kits_messages())} phrases are still to translate.")
