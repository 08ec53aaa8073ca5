# A killed thread closes the file of an open block, with its data written.
# rules: thread.kill
# requires: Thread sleep File
file = nil
thread = Thread.new { File.open("log", "w") { |f| f.write("data"); file = f; sleep } }
Thread.pass until file
thread.kill.join
p file.closed?, File.read("log")
