<?xml version="1.0" encoding="utf-8"?>
{# Links are relative to the feed's own address, as the site doesn't know where it is hosted. #}
<feed xmlns="http://www.w3.org/2005/Atom">
<id>{{ feed.id }}</id>
<title>{{ xml(league) }}</title>
<updated>{{ feed.updated.isoformat(timespec="seconds") }}</updated>
<author><name>{{ xml(league) }}</name></author>
<link rel="self" type="application/atom+xml" href="feed.xml"/>
<link rel="alternate" type="text/html" href="index.html"/>
{% for entry in feed.entries %}
<entry>
<id>{{ entry.id }}</id>
<title>{{ xml(entry.script.card.name) }}, {{ entry.script.card.date | day }}</title>
<updated>{{ entry.updated.isoformat(timespec="seconds") }}</updated>
<link rel="alternate" type="text/html" href="cards/{{ entry.script.card.id }}.html"/>
<summary>{{ xml(teaser(entry.script)) }}</summary>
{% if play %}<content type="html">{{ xml(play[loop.index0]) }}</content>{% endif %}

</entry>
{% endfor %}
</feed>
