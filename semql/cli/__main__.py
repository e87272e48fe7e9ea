from semql.cli import main

main(prog_name="semql")
