# A kill that leaves File.open flushes and closes the file.
# rules: unwinding.builtin-state unwinding.ensure-runs
# requires: File Thread
# generator: leave.py
thread = Thread.new do
  File.open("log", "w") do |file|
    $file = file
    file.write("data")
    Thread.current.kill
  end
  :fell_through
ensure
  p $file.closed?, File.read("log")
end
p thread.value
