# A break that leaves File.open flushes and closes the file.
# rules: unwinding.builtin-state unwinding.break
# requires: File
# generator: leave.py
result = File.open("log", "w") do |file|
  $file = file
  file.write("data")
  break :broken
end
p result
p $file.closed?, File.read("log")
