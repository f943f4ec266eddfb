"""The file of an import, which goes back and forth in its page so that the server keeps nothing."""

from base64 import urlsafe_b64decode, urlsafe_b64encode

from league.errors import BadUsage
from league.formats import limits
from league.formats.input_file import InputFile
from league.web.screens.forms import Input, Typed
from league.web.screens.submitting import first


def file_inputs(pasted: str) -> list[Input]:
    kinds = f"A workbook, CSV, a saved web page or plain text, of up to {limits.BYTES}."
    return [
        Input("file", "Choose a file", "file", help=kinds),
        Input("pasted", "Or paste it here", "lines", value=pasted, limits=(0, limits.BYTES.most)),
    ]


def carried(file: InputFile) -> dict[str, str]:
    """The hidden fields that bring a file back."""
    return {"file_name": file.name, "file_data": urlsafe_b64encode(file.data).decode()}


def file_in(sent: Typed) -> InputFile:
    """The file that was carried, or else chosen, or else pasted."""
    if data := first(sent, "file_data"):
        try:
            content = urlsafe_b64decode(data)
        except ValueError:
            message = "The file was damaged on its way back."
            raise BadUsage(message, "choose it again.", field="file") from None
        return InputFile(first(sent, "file_name"), content, first(sent, "encoding") or None)
    if chosen := next((one for one in sent.get("file", ()) if isinstance(one, InputFile)), None):
        return chosen
    if (pasted := first(sent, "pasted")).strip():
        return InputFile("pasted text", pasted.encode())
    raise BadUsage("There is nothing to read.", "choose a file, or paste its text.", field="file")
