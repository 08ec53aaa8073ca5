# A throw that leaves File.open flushes and closes the file.
# rules: unwinding.builtin-state unwinding.throw
# requires: File catch
# generator: leave.py
result = catch(:out) do
  File.open("log", "w") do |file|
    $file = file
    file.write("data")
    throw :out, :thrown
  end
  :fell_through
end
p result
p $file.closed?, File.read("log")
