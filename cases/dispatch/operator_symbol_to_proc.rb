# `&name` at a site that has run before uses a redefined Symbol#to_proc.
# rules: dispatch.operators arguments.block-argument
apply = lambda { |name| [1, 2].map(&name) }
3.times { p apply.call(:to_s) }
class Symbol
  def to_proc
    proc { |item| [self, item] }
  end
end
3.times { p apply.call(:to_s) }
