# A Proc that is registered twice runs twice, once in each position.
# rules: handler.once-per-registration
# requires: at_exit
handler = proc { puts "repeated" }
at_exit(&handler)
at_exit { puts "between" }
at_exit(&handler)
