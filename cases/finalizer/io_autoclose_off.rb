# The descriptor stays open after its wrappers are freed.
# rules: finalizer.io-autoclose
# requires: File IO#autoclose=
file = File.open("file", "w")
20.times { IO.new(file.fileno, "w", autoclose: false) }
2.times { GC.start }
file.write("text")
file.close
puts File.read("file")
