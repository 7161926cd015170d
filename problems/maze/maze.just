# Write the maze's workbook to target/submit/maze.xlsx
@sheet:
    cargo run --quiet --package maze --features sheet --example maze-sheet
