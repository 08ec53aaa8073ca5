# A thread that a library starts is still running in the main file.
# rules: init.libraries
# requires: Thread Queue require
# args: -r {dir}/_fixtures/starts_worker.rb
$jobs << 21
p $worker.value
