# Freeing a copy of an IO leaves the original open.
# rules: finalizer.io-freed
# requires: File
file = File.open("file", "w")
20.times { file.dup }
2.times { GC.start }
file.write("text")
file.close
puts File.read("file")
