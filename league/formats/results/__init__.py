"""Reading results from a table or from text, as databases, simulators and leagues give them."""
