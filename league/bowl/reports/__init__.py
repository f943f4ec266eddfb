"""Blood Bowl's sheets, recaps and tables. Only `hands` ever sees an unplayed card."""
