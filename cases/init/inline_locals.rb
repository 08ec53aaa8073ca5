# The locals of a -e program are in TOPLEVEL_BINDING, and those of a file that it loads are not.
# rules: init.inline-program init.main-locals
# requires: TOPLEVEL_BINDING load
# args: -e 'inline = 1; load ARGV[0]'
loaded = 2
p TOPLEVEL_BINDING.local_variables, loaded
