//! Sorts a wasm module's functions by name. The instantiations of one generic function then lie side by
//! side, where gzip can see that they are alike.

use std::collections::HashMap;
use std::convert::Infallible;

use anyhow::Result;
use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{CodeSection, FunctionSection, Module};
use wasmparser::{
    CodeSectionReader, CustomSectionReader, FunctionSectionReader, KnownCustom, Name, Parser, Payload,
    TypeRef,
};

struct Order {
    /// The old position of each function that the module defines, in the new order.
    old_positions: Vec<usize>,
    /// The new index for each old function index. Imported functions come first, and keep their indices.
    new_indices: Vec<u32>,
}

/// Returns the sorted module, without its names or any other custom section.
pub fn sort_by_name(wasm: &[u8]) -> Result<Vec<u8>> {
    let (mut imported, mut sizes, mut names) = (0, Vec::new(), HashMap::new());
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    imported += usize::from(matches!(import?.ty, TypeRef::Func(_)));
                }
            }
            Payload::CodeSectionEntry(body) => sizes.push(body.range().len()),
            Payload::CustomSection(section) => names.extend(function_names(&section)?),
            _ => {}
        }
    }
    let mut old_positions = Vec::from_iter(0..sizes.len());
    old_positions.sort_by_key(|&position| (names.get(&(imported + position)).copied(), sizes[position]));
    let mut new_indices = Vec::from_iter(0..u32::try_from(imported + sizes.len())?);
    for (new_position, old_position) in old_positions.iter().enumerate() {
        new_indices[imported + old_position] = u32::try_from(imported + new_position)?;
    }

    let mut module = Module::new();
    Order { old_positions, new_indices }.parse_core_module(&mut module, Parser::new(0), wasm)?;
    Ok(module.finish())
}

/// Each function's index and name, without the hash that tells the copies of a generic one apart.
fn function_names<'a>(section: &CustomSectionReader<'a>) -> Result<Vec<(usize, &'a str)>> {
    let KnownCustom::Name(lists) = section.as_known() else { return Ok(Vec::new()) };
    let mut names = Vec::new();
    for list in lists {
        let Name::Function(functions) = list? else { continue };
        for function in functions {
            let function = function?;
            let name = function.name.rsplit_once("::h").map_or(function.name, |(path, _hash)| path);
            names.push((usize::try_from(function.index)?, name));
        }
    }
    Ok(names)
}

impl Reencode for Order {
    type Error = Infallible;

    fn function_index(&mut self, old_index: u32) -> Result<u32, Error> {
        Ok(self.new_indices[old_index as usize])
    }

    fn parse_function_section(
        &mut self,
        functions: &mut FunctionSection,
        section: FunctionSectionReader<'_>,
    ) -> Result<(), Error> {
        let types = section.into_iter().collect::<Result<Vec<_>, _>>()?;
        self.old_positions.iter().for_each(|&position| _ = functions.function(types[position]));
        Ok(())
    }

    fn parse_code_section(
        &mut self,
        code: &mut CodeSection,
        section: CodeSectionReader<'_>,
    ) -> Result<(), Error> {
        let bodies = section.into_iter().collect::<Result<Vec<_>, _>>()?;
        self.old_positions
            .clone()
            .into_iter()
            .try_for_each(|position| self.parse_function_body(code, bodies[position].clone()))
    }

    fn parse_custom_section(&mut self, _: &mut Module, _: CustomSectionReader<'_>) -> Result<(), Error> {
        Ok(())
    }
}
