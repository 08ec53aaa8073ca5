# exit! discards the child's copy of a buffer.
# rules: fork.buffers-copied
# requires: fork Process.wait exit! File
file = File.open("log", "w")
file.write("data;")
Process.wait(fork { file.write("lost;"); exit!(0) })
file.close
p File.read("log")
