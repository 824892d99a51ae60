module dungeon-example

go 1.19
