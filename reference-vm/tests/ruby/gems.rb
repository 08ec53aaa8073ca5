require_relative "_check"
require_relative "_project"

def gem_files(home, name, version, code, needs = nil)
  {
    "#{home}/gems/#{name}-#{version}/lib/#{name}.rb" => code,
    "#{home}/specifications/#{name}-#{version}.gemspec" => <<~RUBY,
      Gem::Specification.new do |s|
        s.name = "#{name}"
        s.version = "#{version}"
        s.summary = "for a test"
        #{"s.add_runtime_dependency(*#{needs.inspect})" if needs}
      end
    RUBY
  }
end

files = gem_files("home", "base", "1.9.0", "print 1.9")
        .merge(gem_files("home", "base", "1.10.0", "print '1.10'"), gem_files("home", "base", "1.10.0.beta", "print 2"),
               gem_files("other", "user", "1.0", "require 'base'", ["base", ["~> 1.9.0"]]))

in_scratch_folder(files) do |folder|
  env = { "GEM_HOME" => "#{folder}/home", "GEM_PATH" => "#{folder}/other" }
  check(run_ruby("-e", "require 'base'", env:), ["1.10", "", 0])
  check(run_ruby("-ruser", "-e", "", env:), ["1.9", "", 0])
  check(run_ruby("-e", "gem 'base', '< 1.10'; require 'base'", env:), ["1.9", "", 0])
  check(run_ruby("--disable-gems", "-e", "require 'base'", env:)[2], 1)
end

ascending = %w[0.9 1.0.a 1.0.a.2 1.0.b1 1 1.0.1 1.9 1.10].map { Gem::Version.new(_1) }
check(ascending.shuffle(random: Random.new(3)).sort.map(&:to_s), ascending.map(&:to_s))
check(Gem::Version.new("1.0.0") <=> Gem::Version.new("1"), 0)
check(ascending.select { Gem::Requirement.new("~> 1.0", "!= 1.9").satisfied_by?(_1) }.map(&:to_s), %w[1 1.0.1 1.10])
check_raises(ArgumentError) { Gem::Version.new("one") }
