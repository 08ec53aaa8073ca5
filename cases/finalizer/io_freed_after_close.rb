# Freeing a closed File leaves alone whoever has its descriptor now.
# rules: finalizer.io-freed
# requires: File
files = Array.new(20) { File.open("old", "w").tap { |file| file.close } }
current = File.open("new", "w")
files.clear
2.times { GC.start }
current.write("text")
current.close
puts File.read("new")
