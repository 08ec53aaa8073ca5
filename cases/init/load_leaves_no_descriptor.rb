# More files can be loaded than the process may have open.
# rules: init.source-is-read-whole
# requires: File.write load Process.getrlimit Process.setrlimit
File.write("step.rb", "$steps += 1")
Process.setrlimit(:NOFILE, 32, Process.getrlimit(:NOFILE).last) # Valgrind refuses to change the hard limit
$steps = 0
40.times { load "./step.rb" }
p $steps
