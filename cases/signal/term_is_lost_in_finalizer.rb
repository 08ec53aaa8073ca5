# An untrapped TERM ends one finalizer and nothing else.
# rules: signal.in-finalizers
# requires: Process.kill ObjectSpace.define_finalizer
$kept = Object.new
ObjectSpace.define_finalizer($kept, proc { Process.kill("TERM", Process.pid); puts "never" })
ObjectSpace.define_finalizer($kept, proc { puts "next finalizer" })
