//! The render pass that enlarges the frame. That of `pixels` knows only square pixels.

use pixels::{Pixels, wgpu};
use torchlit_app::placement::Placement;
use winit::window::Window;

pub struct Scaler {
    pipeline: wgpu::RenderPipeline,
    bindings: wgpu::BindGroup,
    placement: wgpu::Buffer,
}

impl Scaler {
    pub fn new(pixels: &Pixels) -> Self {
        let device = pixels.device();
        let shader = device.create_shader_module(wgpu::include_wgsl!("scaler.wgsl"));
        let pipeline = device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: Some("scaler"),
            layout: None,
            vertex: wgpu::VertexState {
                module: &shader,
                entry_point: None,
                compilation_options: Default::default(),
                buffers: &[],
            },
            fragment: Some(wgpu::FragmentState {
                module: &shader,
                entry_point: None,
                compilation_options: Default::default(),
                targets: &[Some(pixels.render_texture_format().into())],
            }),
            primitive: Default::default(),
            depth_stencil: None,
            multisample: Default::default(),
            multiview: None,
            cache: None,
        });
        let placement = device.create_buffer(&wgpu::BufferDescriptor {
            label: Some("placement"),
            size: size_of::<[f32; 4]>() as u64,
            usage: wgpu::BufferUsages::UNIFORM | wgpu::BufferUsages::COPY_DST,
            mapped_at_creation: false,
        });
        let frame = pixels.texture().create_view(&Default::default());
        let bindings = device.create_bind_group(&wgpu::BindGroupDescriptor {
            label: Some("scaler"),
            layout: &pipeline.get_bind_group_layout(0),
            entries: &[
                wgpu::BindGroupEntry {
                    binding: 0,
                    resource: wgpu::BindingResource::TextureView(&frame),
                },
                wgpu::BindGroupEntry {
                    binding: 1,
                    resource: placement.as_entire_binding(),
                },
            ],
        });
        Self {
            pipeline,
            bindings,
            placement,
        }
    }

    pub fn present(
        &self,
        pixels: &Pixels,
        at: Placement,
        window: &Window,
    ) -> Result<(), pixels::Error> {
        let place = [at.left, at.top, at.width, at.height].map(|value| value as f32);
        pixels.render_with(|encoder, target, context| {
            let bytes = place.map(f32::to_ne_bytes);
            (context.queue).write_buffer(&self.placement, 0, bytes.as_flattened());
            let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
                color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                    view: target,
                    depth_slice: None,
                    resolve_target: None,
                    ops: wgpu::Operations {
                        load: wgpu::LoadOp::Clear(wgpu::Color::BLACK),
                        store: wgpu::StoreOp::Store,
                    },
                })],
                ..Default::default()
            });
            let [left, top, width, height] = place;
            pass.set_viewport(left, top, width, height, 0.0, 1.0);
            pass.set_pipeline(&self.pipeline);
            pass.set_bind_group(0, &self.bindings, &[]);
            pass.draw(0..3, 0..1);
            // On Wayland no redraw comes after this until a frame has been shown, so it must wait
            // until one is sure to be.
            window.pre_present_notify();
            Ok(())
        })
    }
}
