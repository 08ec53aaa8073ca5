require_relative "_check"
require_relative "_project"
return unless RUBY_ENGINE == "rubric"

def explained(program, *options)
  in_scratch_folder({}) { run_ruby("--disable-gems", "--explain-exit", *options, "-e", program) }
end

# The rules that the last step cites.
def verdict(...) = explained(...)[1].split(/^exit: 11.*\n/).last.scan(/exit\.[a-z-]+/)

output, errors, status = explained("at_exit { warn 'handler'; exit 5 }; print 'out'; exit 3")
check([output, status], ["out", 5])
check(errors.scan(/^exit: (\d+)\./).flatten, ("1".."11").to_a)
check(errors.lines.first, "exit: The main file ended with SystemExit, status 3\n")
check(errors[/^exit: 3\..*\n(.*\n.*)/, 1], "handler\nexit:    A handler ended with SystemExit, status 5")

check(verdict("1"), %w[exit.success])
check(verdict("raise"), %w[exit.quiet-steps exit.failure])
check(verdict("at_exit { exit 5 }; exit 3"), %w[exit.handler-status exit.system-exit-status])
check(verdict("at_exit { exit 5 }; exit 3", "--edition=classic"), %w[exit.precedence exit.system-exit-status])
check(verdict("at_exit { raise IOError }; exit 3"), %w[exit.handler-error exit.failure])
check(verdict("at_exit { raise Interrupt }"), %w[exit.handler-signal exit.signal])
check(verdict("at_exit { exit 5 }; raise Interrupt"), %w[exit.main-signal exit.signal])
check(verdict("at_exit { exit 5 }; trap(0) { raise }"), %w[exit.exit-trap-status exit.failure])
check(verdict("raise SignalException, 'WINCH'"), %w[exit.quiet-steps exit.signal exit.harmless-signal])
check(explained("at_exit { exit! 260 }")[1].lines.last, "exit: exit! skips every step that is left: status 4 (exit.immediate)\n")
