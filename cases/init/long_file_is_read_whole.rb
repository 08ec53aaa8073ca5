# The last statement of a file far longer than a read buffer runs.
# rules: init.source-is-read-whole
# requires: File.write load
File.write("long.rb", "$count = 0\n" + "# #{"." * 1000}\n$count += 1\n" * 200 + "puts $count")
load "./long.rb"
