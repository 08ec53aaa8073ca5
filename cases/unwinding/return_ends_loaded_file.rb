# A top-level return in a loaded file goes back to the loader.
# rules: unwinding.return
# requires: File load
File.write("part.rb", "puts 'part'; return; puts 'never'")
p load("./part.rb")
