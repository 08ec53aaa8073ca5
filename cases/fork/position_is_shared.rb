# The parent continues where the child's write ended.
# rules: fork.descriptors
# requires: fork Process.wait File
file = File.open("log", "w")
file.sync = true
Process.wait(fork { file.write("child;"); file.close })
file.write("parent;")
p File.read("log")
