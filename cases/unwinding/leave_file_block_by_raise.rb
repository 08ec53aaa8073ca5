# An exception that leaves File.open flushes and closes the file.
# rules: unwinding.builtin-state unwinding.raise
# requires: File
# generator: leave.py
begin
  File.open("log", "w") do |file|
    $file = file
    file.write("data")
    raise IOError, "raised"
  end
  puts "fell through"
rescue IOError => error
  puts error.message
end
p $file.closed?, File.read("log")
