# A return that leaves File.open flushes and closes the file.
# rules: unwinding.builtin-state unwinding.return
# requires: File
# generator: leave.py
def run
  File.open("log", "w") do |file|
    $file = file
    file.write("data")
    return :returned
  end
  :fell_through
end
p run
p $file.closed?, File.read("log")
