# An empty file loads, and a file of one byte without a newline runs.
# rules: init.source-is-read-whole
# requires: File.write load
def x
  puts "called"
end
File.write("empty.rb", "")
File.write("one.rb", "x")
p load("./empty.rb")
p load("./one.rb")
