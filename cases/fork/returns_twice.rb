# fork gives nil to the child and the child's pid to the parent.
# rules: fork.two-forms
# requires: fork Process.wait
parent = Process.pid
pid = fork
if pid
  p Process.wait(pid) == pid
else
  p [pid, Process.ppid == parent, Process.pid == parent, $$ == Process.pid]
end
