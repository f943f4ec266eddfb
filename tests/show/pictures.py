from io import BytesIO

from PIL import Image

RED, BLUE = (255, 0, 0), (0, 0, 255)


def picture(format="PNG", size=(600, 600), mode="RGB", **saving):
    """Red on the left, and blue on the right."""
    image = Image.new("RGB", size, RED)
    image.paste(BLUE, (size[0] // 2, 0, *size))
    image.convert(mode).save(data := BytesIO(), format, **saving)
    return data.getvalue()
