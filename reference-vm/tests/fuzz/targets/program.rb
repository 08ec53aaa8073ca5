# The compiler and the interpreter. Each input is a program, which starts from the state that this file leaves.
#
# Whatever reaches outside the process is taken away here. sandbox.c refuses the system calls as well.

def take_away(owner, names) = owner.undef_method(*names.select { owner.method_defined?(it) || owner.private_method_defined?(it) })

[File, File::Stat, FileTest, Dir, IO, Process].each do |outlet|
  take_away(outlet.singleton_class, outlet.singleton_methods + [:new] - %i[pid clock_gettime exit exit! abort])
end
[Kernel, Kernel.singleton_class].each { take_away(it, %i[system spawn exec fork ` open load require_relative test]) }
take_away(IO, %i[reopen ioctl fcntl])
take_away(RubyVM::InstructionSequence.singleton_class, %i[compile_file])

# A failed check would end most changed tests at their first line.
def check(actual, expected) = expected == actual

def check_raises(*)
  yield
rescue StandardError, ScriptError => error
  error
end
