"""`league rules load` names the line of each fault, whichever game the file is for."""


def test_a_hit_tables_fault_counts_empty_rows(gm, tmp_path):
    (file := tmp_path / "hits.csv").write_text("level,parry 0,parry 4\n\n0,70,x\n")
    assert "hits.csv:3:" in gm.refused("rules load --rules pccs", file)
    assert "--rules" in gm.refused("rules load", file)


def test_a_match_types_fault_names_its_line(gm, tmp_path):
    (file := tmp_path / "types.toml").write_text('# Ours\n\n[brawl]\nnonsense = "yes"\n')
    assert "types.toml:4:" in gm.refused("rules load", file)
