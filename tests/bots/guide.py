import re
from pathlib import Path


def tactics_in_guide(*pages):
    folder = Path(__file__).parents[2] / "web" / "guide"
    text = " ".join((folder / f"{page}.html").read_text("utf-8") for page in pages)
    return set(" ".join(re.findall(r'data-tactics="(.*?)"', text)).split())
