# Both processes flush their copy of a file's buffer.
# rules: fork.buffers-copied
# requires: fork Process.wait File
file = File.open("log", "w")
file.write("data;")
Process.wait(fork {})
file.close
p File.read("log")
